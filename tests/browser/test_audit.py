"""`audit` leaves plain shapes out of axe's sight, and must still find what is wrong among them."""

from tests.kit.server import until

FAULTY = """document.querySelector("main").insertAdjacentHTML("afterbegin", `
  <p><font color="#aaaaaa">Too pale to be read</font></p>
  <h2></h2>
  <svg><g><rect width="9" height="9" /><g><circle r="9" role="button" /></g></g></svg>`)"""


def test_it_finds_pale_text_an_empty_heading_and_a_nameless_control_in_a_drawing(device):
    laptop = device().open("/")
    laptop.audit("sound", "main")
    assert laptop.faults == []
    laptop.page.evaluate(FAULTY)
    laptop.audit("faulty")
    rules = {fault.split(": ")[1] for fault in laptop.faults}
    assert rules == {"color-contrast", "empty-heading", "aria-command-name"}
    laptop.forgive("faulty")


def test_a_request_to_another_host_is_a_fault(device):
    laptop = device().open("/")
    elsewhere = laptop.server.url.replace("127.0.0.1", "localhost")
    laptop.page.evaluate("address => new Image().src = address", elsewhere)
    until(lambda: laptop.page.wait_for_timeout(10) or f"a request to {elsewhere}/" in laptop.faults)
    laptop.page.close()
    laptop.forgive(elsewhere)
