"""The `table:` section goes in; one Arrangement comes out, which every virtual table shares.

`description` reads the section, `allocation` gives each copy to a place, `blocks` lays each place
out, `packing` finds room for the places, and `stacking` sets pieces on top of others.
"""
