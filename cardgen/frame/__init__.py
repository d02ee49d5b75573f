"""What the stages hand on: the Frame, with its geometry, units and colours."""
