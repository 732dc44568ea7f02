import exgen
from tests.exams import write_exam


def test_concept_questions_are_drawn_alike_in_worker_processes(tmp_path):
    file = write_exam(tmp_path, {"pick": 3})
    alone, shared = (
        exgen.build(file, tmp_path / str(jobs), variants=16, format="none", jobs=jobs)
        for jobs in (1, 2)
    )
    assert shared == alone
