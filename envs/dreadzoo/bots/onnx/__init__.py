"""Bots as ONNX files. The libraries are imported with the first file."""
