"""Layout files go in, and checked element specs, ready for any card, come out."""
