import os
import pickle
import time
from functools import partial
from multiprocessing import active_children

import pytest

import exgen
from exgen import ExgenError
from exgen.services.workers import meanwhile
from exgen.trees.quantities import textbook
from tests.exams import write_exam


@pytest.mark.slow
def test_concept_questions_are_drawn_alike_in_worker_processes(tmp_path):
    file = write_exam(tmp_path, {"pick": 3})
    alone, shared = (
        exgen.build(file, tmp_path / str(jobs), variants=16, format="none", jobs=jobs)
        for jobs in (1, 2)
    )
    assert shared == alone
    assert (tmp_path / "1/exam.json").read_bytes() == (tmp_path / "2/exam.json").read_bytes()


def test_a_task_is_done_meanwhile_in_another_process(tmp_path):
    with meanwhile((tmp_path / "done").touch, apart=True):
        pass
    assert (tmp_path / "done").exists()


def test_a_file_that_cannot_be_written_meanwhile_fails_the_block(tmp_path):
    with pytest.raises(FileNotFoundError), meanwhile((tmp_path / "no" / "file").touch, apart=True):
        pass


def test_a_process_that_dies_meanwhile_is_named():
    with pytest.raises(ExgenError, match="--jobs 1"), meanwhile(partial(os._exit, 1), apart=True):
        pass


def test_a_block_that_fails_does_not_wait_for_the_task():
    before = set(active_children())
    with pytest.raises(KeyError), meanwhile(partial(time.sleep, 3600), apart=True):
        raise KeyError
    assert set(active_children()) <= before


def test_the_library_can_be_sent_to_a_worker_process():
    sent = pickle.loads(pickle.dumps(textbook()))
    assert sent.functions == textbook().functions
    assert sent.arity("gain") == textbook().arity("gain")
