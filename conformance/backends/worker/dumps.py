"""The module that XLA was given, from the files that it dumps as it compiles.

TensorFlow does not return the HLO of a call, and lowering a program again takes a sixth as long as
compiling it.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any

from google.protobuf.message import DecodeError
from tensorflow.compiler.xla.service import hlo_pb2


class ModuleDumps:
    def __init__(self, folder: str) -> None:
        self._folder = Path(folder)

    @property
    def flags(self) -> str:
        return f'--xla_dump_to="{self._folder}" --xla_dump_hlo_as_proto'

    def last_of(self, function: str) -> Any:
        """That function's last module. None if there is none, or a full disk has cut it short."""
        # `__inference_f_9` gives `module_0007.a_inference_f_9__XlaMustCompile_true_...`.
        paths = [
            x
            for x in self._files()
            if f"{function[1:]}__" in x.name and x.name.endswith(".before_optimizations.hlo.pb")
        ]
        with suppress(DecodeError):
            dump = hlo_pb2.HloProto.FromString(max(paths).read_bytes() if paths else b"")
            if dump.HasField("hlo_module"):
                return dump.hlo_module
        return None

    def clear(self) -> None:
        for path in self._files():
            with suppress(IsADirectoryError):
                path.unlink()

    def _files(self) -> list[Path]:
        # What tidies the temporary files of a machine may have removed the folder.
        return list(self._folder.iterdir()) if self._folder.is_dir() else []
