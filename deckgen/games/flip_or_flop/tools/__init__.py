"""Internal. The designer's tools: explain, report, score, calibrate, generate and init."""
