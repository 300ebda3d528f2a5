"""Picks the warehouse that the settings name."""

import os

from stockwise.executor.settings import ExecutorSettings
from stockwise.executor.warehouse.base import Warehouse
from stockwise.executor.warehouse.own import OwnTables


def open_warehouse(settings: ExecutorSettings) -> Warehouse:
    if settings.mapping is None:
        return OwnTables(settings.reader_database_url)
    # Imported late, so that an executor on our own tables does not load the MySQL driver.
    from stockwise.executor.warehouse.mapping.file import MappingFile
    from stockwise.executor.warehouse.mapping.warehouse import MappedWarehouse, open_server

    mapping = MappingFile.read(settings.mapping)
    return MappedWarehouse(mapping, open_server(mapping, os.environ))
