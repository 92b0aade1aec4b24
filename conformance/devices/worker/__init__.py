"""The worker process, and the only code that imports TensorFlow.

It may run in another Python installation that has TensorFlow and nothing of ours. So it imports
only the standard library, NumPy and its own modules, the last by relative names.
"""
