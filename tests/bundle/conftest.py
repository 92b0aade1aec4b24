import json
import zipfile

import pytest

from tests.helpers import ROOT

SAMPLE = ROOT / "tests/samples/format1/bundle.zip"


@pytest.fixture
def edited(tmp_path):
    """Copies the frozen bundle, once `edit` has had its manifest and its other members."""

    def edited(edit):
        with zipfile.ZipFile(SAMPLE) as sample:
            members = {name: sample.read(name) for name in sample.namelist()}
        manifest = json.loads(members.pop("manifest.json"))
        edit(manifest, members)
        with zipfile.ZipFile(path := tmp_path / "edited.zip", "w") as copy:
            for name, content in {"manifest.json": json.dumps(manifest), **members}.items():
                copy.writestr(name, content)
        return path

    return edited
