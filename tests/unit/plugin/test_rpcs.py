import threading

from provider_backend.plugin import calls, validation
from provider_backend.plugin.provider import Provider


def test_the_calls_offers_exactly_the_calls_that_have_a_handler():
    assert set(calls._CHECKS) == set(validation.RPCS)
    assert set(calls._WORK) == set(Provider(threading.Event()).rpcs)
