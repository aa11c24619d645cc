"""The virtual flash does what littlefs does, wherever its content is kept."""

import pytest

from portable.file_steps import on_virtual_flash, walk

SEEDS = range(40)
ON_LITTLEFS = """
import os, vfs
from portable.file_steps import Ram, walk
vfs.umount("/")
for seed in %r:
    ram = Ram()
    vfs.VfsLfs2.mkfs(ram)
    vfs.mount(vfs.VfsLfs2(ram), "/")
    print(walk(seed, open, os))
    vfs.umount("/")
"""
ON_MICROPYTHON = """
from portable.file_steps import on_virtual_flash, walk
from picomind_sim.pico.storage import MemoryFiles
for seed in %r:
    print(on_virtual_flash(MemoryFiles(), lambda *access: walk(seed, *access)))
"""


@pytest.fixture(scope="module")
def on_littlefs(micropython):
    lines = micropython(ON_LITTLEFS % SEEDS).splitlines()
    assert all(f"error {number}" in "".join(lines) for number in (2, 17, 20, 21, 39))
    return lines


def tree(folder):
    return {
        path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")
    }


def test_in_memory_on_micropython(micropython, on_littlefs):
    assert micropython(ON_MICROPYTHON % SEEDS).splitlines() == on_littlefs


def test_in_memory_in_a_folder_and_staged_for_a_folder(on_littlefs, tmp_path):
    from picomind_sim.pico.storage import FolderFiles, MemoryFiles, StagedFiles

    for seed, expected in zip(SEEDS, on_littlefs, strict=True):
        direct, later = tmp_path / f"direct{seed}", tmp_path / f"later{seed}"
        direct.mkdir()
        later.mkdir()
        staged = StagedFiles(str(later))

        def play(files, seed=seed):
            return on_virtual_flash(files, lambda *access: walk(seed, *access))

        assert play(MemoryFiles()) == play(FolderFiles(str(direct))) == play(staged) == expected
        assert tree(later) == {} and staged.commit() and tree(later) == tree(direct)

        # Again, over what is now in the folder; and once more, after the commit.
        before, staged = tree(later), StagedFiles(str(later))
        assert play(staged, seed + 100) == play(FolderFiles(str(direct)), seed + 100)
        assert tree(later) == before and staged.commit() and tree(later) == tree(direct)
        assert play(staged, seed + 200) == play(FolderFiles(str(direct)), seed + 200)
        assert tree(later) == tree(direct)


def test_no_path_leads_out_and_no_file_outgrows_the_flash(tmp_path):
    from picomind_sim.pico.storage import FolderFiles

    def escape(open, os):
        open("../../up", "w").close()
        with pytest.raises(OSError, match="no such file or folder on the virtual flash"):
            open(str(tmp_path / "outside"), "w")
        with pytest.raises(OSError, match="larger than the flash"), open("big", "wb") as file:
            file.write(bytes(1_500_000))
        return os.listdir(), os.statvfs("/")[2:4]

    (tmp_path / "state").mkdir()
    assert on_virtual_flash(FolderFiles(str(tmp_path / "state")), escape) == (["up"], (352, 350))
    assert [path.name for path in tmp_path.rglob("*")] == ["state", "up"]
