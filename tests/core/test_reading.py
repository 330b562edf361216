import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from robotable import BadInput
from robotable.core.reading import checked, decode, json_records, one_json_value, printable


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_is_the_same_from_any_editor(encoding):
    assert decode("é\r\nb\rc\n".encode(encoding)) == "é\nb\nc\n"


def test_another_encoding_is_refused_at_its_line():
    with pytest.raises(BadInput, match="line 2: this is not UTF-8"):
        decode("a\né".encode("latin-1"))


def test_each_record_has_the_line_on_which_it_starts():
    text = '{"a":\n1}\n\n[\n {"b": [2,\n"]"]},\n 3, 4\n]\n[ ]\ufeff{}'
    assert list(json_records(text)) == [(1, {"a": 1}), (5, {"b": [2, "]"]}), (7, 3), (7, 4), (9, {})]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{}\n{"a": 1\n{}', "line 2: the JSON that starts here is cut off"),
        ('{}\n{"a": [\n', "line 2: the JSON that starts here is cut off"),
        ("[\n{},\n{}\n{}\n]", "line 4: not valid JSON at column 1: expecting ',' delimiter$"),
        ('{}\n{"a', "line 2: not valid JSON at column 2: unterminated string$"),
        ('\n{"a": 1, "a": 2}', "line 2: the key 'a' is given twice"),
        ("[" * 200_000, "nested more than 64 deep"),
        ("9" * 5000, "too long a number"),
    ],
    ids=range(7),
)
def test_bad_json_gets_its_line_and_cause(text, message):
    with pytest.raises(BadInput, match=message):
        list(json_records(text))


def test_one_value_means_exactly_one():
    assert one_json_value(b"\xef\xbb\xbf[1, 2]\r\n") == [1, 2]
    with pytest.raises(BadInput, match="found 2"):
        one_json_value("{} {}")


KEYS = st.sampled_from(['"a"', '"b"', r'"\u0061"', '":"', '"é"'])
VALUES = st.sampled_from(
    ["1", "-0", "1.0", "1e999", "NaN", "9" * 30, "01", "null", '"a:b"', r'"\ud800"', '"\r"', "[]", "{}", ""]
) | st.sampled_from(['{"a":1,"a":2}', '[{"a":1}]', *("[" * depth + "]" * depth for depth in (62, 63, 64))])


@given(st.lists(st.tuples(KEYS, VALUES), max_size=3), st.sampled_from(["", "\r\n", "{}", "\ufeff"]))
@example([('"a"', "1"), (r'"\u0061"', "1")], "")
@example([('"a"', "[" * 64 + "]" * 64)], "")
def test_a_short_message_reads_the_same_as_bytes_and_as_text(pairs, end):
    def outcome(data):
        try:
            return repr(one_json_value(data))
        except BadInput as error:
            return error.message

    text = "{" + ",".join(map(":".join, pairs)) + "}" + end
    assert outcome(text.encode()) == outcome(text)


def test_a_failed_check_names_the_field():
    with pytest.raises(BadInput, match=r"^a\.1: "):
        checked(TypeAdapter(dict[str, list[int]]), {"a": [1, "x"]})


def test_control_characters_are_spelled_out():
    assert printable("é \x1b[2J\n\u202e") == r"é \x1b[2J\n\u202e"
