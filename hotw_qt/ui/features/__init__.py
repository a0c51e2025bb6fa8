"""Each file here declares one FEATURE. All are read at launch, so they import little."""
