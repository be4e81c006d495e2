"""The core as the browser gets it: bytecode, on a standard library cut to size."""

import json
from pathlib import Path

import pytest

from davinci_core.api import answer

SAMPLES = sorted((Path(__file__).parents[1] / "core" / "api_samples").glob("*.json"))


def nearly(value):
    if isinstance(value, dict):
        return {key: nearly(part) for key, part in value.items()}
    if isinstance(value, list):
        return [nearly(part) for part in value]
    return pytest.approx(value, rel=0, abs=1e-9) if isinstance(value, float) else value


@pytest.mark.parametrize("samples", SAMPLES, ids=lambda path: path.stem)
def test_every_sample_request_gets_the_same_reply_as_in_cpython(packed_api, samples):
    requests = json.loads(samples.read_text(encoding="utf-8"))
    assert requests
    for request, reply in zip(requests, packed_api(requests), strict=True):
        assert reply == nearly(json.loads(answer(json.dumps(request)))), request
