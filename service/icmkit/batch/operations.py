"""The operations that the service and `icmkit run` offer: the catalog's, and the batch."""

from itertools import chain

from icmkit.batch.json_batch import equity
from icmkit.catalog import CALCULATIONS
from icmkit.contract.operation import Operation

EQUITY_BATCH = Operation.of(equity)
OPERATIONS_BY_TAG = CALCULATIONS | {"batch": [EQUITY_BATCH]}
OPERATIONS = {operation.name: operation for operation in chain(*OPERATIONS_BY_TAG.values())}
