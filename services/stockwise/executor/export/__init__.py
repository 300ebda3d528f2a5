"""A read tool's whole list, as a spreadsheet."""
