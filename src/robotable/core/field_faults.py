"""Pydantic's errors as diagnoses. Programs get Pydantic's own English, and pages a shorter list of cases."""

from pydantic_core import ErrorDetails

from robotable.core.errors import BadInput, diagnosis


def field_fault(fault: ErrorDetails) -> BadInput:
    """What is wrong with a value, without the name of its field."""
    said, limits = fault["msg"].removeprefix("Value error, "), fault.get("ctx", {})
    if isinstance(raised := limits.get("error"), BadInput):
        return BadInput(said, None, None, **raised.params)
    match fault["type"]:
        case "missing" | "missing_argument":
            return diagnosis("field_missing", "this is missing", english=said)
        case "extra_forbidden" | "unexpected_keyword_argument":
            return diagnosis("field_unknown", "there is no such key", english=said)
        case "model_type" | "model_attributes_type" | "dataclass_type":
            return diagnosis("not_an_object", "expected a JSON object")
        case "dict_type":
            return diagnosis("not_an_object", "expected a JSON object", english=said)
        case "list_type" | "tuple_type":
            return diagnosis("not_a_list", "expected a list", english=said)
        case "int_type" | "int_parsing" | "int_from_float":
            return diagnosis("not_a_whole_number", "expected a whole number", english=said)
        case "string_type":
            return diagnosis("not_a_string", "expected text", english=said)
        case "bool_type" | "bool_parsing":
            return diagnosis("not_a_boolean", "expected true or false", english=said)
        case "literal_error" | "enum":
            choices = limits["expected"].replace(" or ", ", ")
            return diagnosis("not_a_choice", "choose from {choices}", choices=choices, english=said)
        case "greater_than_equal":
            return diagnosis("too_low", "expected {least} or more", least=limits["ge"], english=said)
        case "less_than_equal":
            return diagnosis("too_high", "expected {most} or less", most=limits["le"], english=said)
        case "too_short" | "string_too_short":
            least = limits["min_length"]
            return diagnosis("too_short", "its length must be {least} or more", least=least, english=said)
        case "too_long" | "string_too_long":
            most = limits["max_length"]
            return diagnosis("too_long", "its length must be {most} or less", most=most, english=said)
    return diagnosis("field_invalid", "this value is not allowed here", english=said)
