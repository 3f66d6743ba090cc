import os
import time
from concurrent.futures import BrokenExecutor

import pytest

from bot import worker


def hang():
    worker.JOB_SECONDS = 0
    worker._within_deadline(lambda: time.sleep(60))


async def test_a_job_past_its_deadline_costs_only_itself():
    apart = worker.Worker()
    first = await apart.run(os.getpid)
    with pytest.raises(BrokenExecutor):
        await apart.run(hang)
    assert await apart.run(os.getpid) not in (first, os.getpid())
    apart.stop()
