"""The first step: from the top of each sheet, proposes its table, its header and what its columns are."""
