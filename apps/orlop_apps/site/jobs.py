"""What a helper runs for `one_thread`. It is apart, so that a helper need not import FastAPI."""

import pickle


def run(job: bytes) -> bytes:
    """Takes a pickled function, and gives its pickled result and error."""
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        return pickle.dumps((None, error))
