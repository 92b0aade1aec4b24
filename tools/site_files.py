"""A hook for MkDocs. The site has the checkout's layout, so that each link works in both."""

from pathlib import Path

from mkdocs.structure.files import File, Files

ROOT = Path(__file__).resolve().parents[1]
LINKED = (
    *("*.md", "LICENSE", "docs/*", "profiles/*", "reproducers/*.py"),
    *(".github/workflows/nightly.yml", "conformance/ops/domain.py"),
)


def on_files(files, config):
    theme = [x for x in files if x.src_dir != config.docs_dir]
    paths = (x.relative_to(ROOT).as_posix() for pattern in LINKED for x in ROOT.glob(pattern))
    ours = [File(x, str(ROOT), config.site_dir, config.use_directory_urls) for x in paths]
    return Files([*theme, *ours])
