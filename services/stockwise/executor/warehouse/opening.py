"""Picks the warehouse that the settings name."""

from stockwise.executor.settings import ExecutorSettings
from stockwise.executor.warehouse.base import Warehouse
from stockwise.executor.warehouse.own import OwnTables


def open_warehouse(settings: ExecutorSettings) -> Warehouse:
    return OwnTables(settings.reader_database_url)
