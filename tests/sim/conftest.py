import pytest

from forks import Fork


@pytest.fixture
def fork(tmp_path):
    return Fork(tmp_path / "my fork")


@pytest.fixture(params=["cpython", "micropython"])
def runtime(request):
    if request.param == "micropython":
        request.getfixturevalue("micropython_path")
    return ("--runtime", request.param)
