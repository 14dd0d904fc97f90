"""Every operation in the catalog, loaded, as the service needs them."""

from icmkit.batch.bulk.declaring import can_run_in_bulk, in_bulk
from icmkit.catalog import FUNCTIONS_BY_TAG, NAMES, load_operation

OPERATIONS = {name: load_operation(name) for name in NAMES}
OPERATIONS_BY_TAG = {
    tag: [OPERATIONS[name] for name in names] for tag, names in FUNCTIONS_BY_TAG.items()
}
EQUITY_BATCH = OPERATIONS["equity/batch"]
BULK_OPERATIONS = {
    name: in_bulk(each) for name, each in OPERATIONS.items() if can_run_in_bulk(each)
}
