from maid_server.llm import BreakerState, CircuitBreaker


class Wall:
    seconds = 0.0

    def __call__(self):
        return self.seconds


def tripped():
    wall = Wall()
    breaker = CircuitBreaker(threshold=3, cooldown=30, now=wall)
    for _ in range(3):
        assert breaker.state is BreakerState.CLOSED
        breaker.failed()
    return breaker, wall


def test_it_opens_then_probes_then_recovers():
    breaker, wall = tripped()
    assert breaker.state is BreakerState.OPEN
    wall.seconds = 30
    assert breaker.state is BreakerState.PROBING
    breaker.succeeded()
    assert breaker.state is BreakerState.CLOSED


def test_a_failed_probe_opens_it_again():
    breaker, wall = tripped()
    wall.seconds = 31
    breaker.failed()
    assert breaker.seconds_left == 30


def test_a_straggler_that_succeeds_does_not_close_it():
    breaker, _ = tripped()
    breaker.succeeded()
    assert breaker.state is BreakerState.OPEN


def test_only_failures_in_a_row_count():
    breaker = CircuitBreaker(threshold=2, cooldown=30)
    for _ in range(5):
        breaker.failed()
        breaker.succeeded()
    assert breaker.state is BreakerState.CLOSED


def test_retry_after_is_honoured_up_to_a_cap():
    breaker = CircuitBreaker(threshold=3, cooldown=30, now=Wall())
    breaker.failed(retry_after=7)
    assert breaker.seconds_left == 7
    breaker.failed(retry_after=1e9)
    assert breaker.seconds_left == 300
