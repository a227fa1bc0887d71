import pytest

from tests.support import SHIPPED, build


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    """The default build of the shipped deck. Tests only read it."""
    return build(SHIPPED, folder=tmp_path_factory.mktemp("shipped"))
