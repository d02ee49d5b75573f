"""The `table:` section goes in; one Arrangement comes out, which every virtual table shares.

`settings` reads the section, `allocation` gives each copy to a place, `clusters` lays each place
out, `packing` finds room for the places, and `stacking` sets pieces on top of others.
"""
