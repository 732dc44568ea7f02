import warnings

import pytest

from tests.exams import build_unmixed, write


@pytest.fixture
def build(tmp_path):
    def built(text, papers=1, format="none"):
        file = write(tmp_path / "exam.yaml", text)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            made = build_unmixed(file, tmp_path / "out", variants=papers, format=format, force=True)
        built.said = " ".join(str(warning.message) for warning in caught)
        built.papers = made.papers
        return [paper.questions[0] for paper in made.papers]

    return built
