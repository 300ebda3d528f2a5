"""The second step: reads every row into temporary tables, and completes the plan with what only the rows show."""
