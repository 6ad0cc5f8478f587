import pytest

from tests.tiled_maps import Project


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
