"""The bots' speed on one core, beside PyTorch, ONNX Runtime and OpenSpiel."""

import json
import os

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

from benchmarks.bots import network, playouts, thinking

figures = thinking.measure() | network.measure() | playouts.measure()
print(json.dumps(figures))
