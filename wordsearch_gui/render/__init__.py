"""Drawing: pages on any paint device, and the shapes that views share."""
