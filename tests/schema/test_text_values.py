import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from provider_backend.schema import Template, parse_duration, parse_quantity, yaml_text


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("on", True),
        ("n", False),
        ("010", 8),
        ("0o17", 15),
        ("1e3", 1000),
        ("2024-01-02", "2024-01-02"),
        ("1:30", "1:30"),
    ],
)
def test_yaml_means_what_it_means_to_rancher(text, value):
    assert yaml_text.load(f"key: {text}") == {"key": value}


def test_yaml_keys_become_strings_and_the_last_duplicate_wins():
    assert yaml_text.load("\ufeff1: a\r\nyes: b\r\nk: 1\r\nk: 2\r\n") == {"1": "a", "true": "b", "k": 2}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("a:\n\tb: marker", "line 2, column 1: indent with spaces"),
        ("a: marker\n---\nb: 2", "2 YAML documents"),
        ("a: !!binary marker==", "tag"),
        ("[" * 5000, "nests too deeply"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)), "expands"),
    ],
    ids=["tab", "documents", "tag", "depth", "aliases"],
)
def test_bad_yaml_is_named_and_not_quoted(text, fault):
    with pytest.raises(ValueError, match=fault) as caught:
        yaml_text.load(text)
    assert "marker" not in str(caught.value)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.dictionaries(st.text(), st.text() | st.text("0189eox_.:-+yn~") | st.integers() | st.booleans(), min_size=1))
def test_written_yaml_reads_back_the_same(data):
    assert yaml_text.load(yaml_text.dump(data)) == data


@pytest.mark.parametrize(
    ("one", "other"), [("1000m", "1"), ("1024Mi", "1Gi"), ("1e3", "1k"), (".5", "500m"), ("1E", "1e18")]
)
def test_quantities_compare_by_amount(one, other):
    assert parse_quantity(one) == parse_quantity(other)


def test_durations_are_gos():
    assert parse_duration("1h30m0.5s") == 5400.5
    with pytest.raises(ValueError, match="not a duration"):
        parse_duration("10")


def test_an_id_splits_at_its_first_dot():
    parts = {"cluster_id": "local", "namespace": "default", "name": "a.b"}
    assert Template("{cluster_id}.{namespace}/{name}").parse("local.default/a.b") == parts
