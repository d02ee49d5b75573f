# The spines and the ends of the tuck box. Each is a wide strip, as tall as the box is deep.
extends: <default-box-front>

vars:
  u: "{{ [size.width / 55, 1] | min }}"
  thin: "{{ size.height < 14 * vars.u }}"
  title_height: "{{ size.height * 0.8 if vars.thin else [size.height - 9 * vars.u, 15 * vars.u] | min }}"
  top: "{{ (size.height - vars.title_height - (0 if vars.thin else 4.5 * vars.u)) / 2 }}"

elements:
  border: null
  cardgen-fan: null
  title:
    text: "{{ panel.short_title if vars.thin else panel.title }}"
    box: [6%, "{{ vars.top }}", 88%, "{{ vars.title_height }}"]
    size: "{{ [size.height * 0.55, 4.5 * vars.u] | min if vars.thin else 5.5 * vars.u }}"
  note:
    if: not vars.thin
    box: [6%, "{{ vars.top + vars.title_height }}", 88%, "{{ 4.5 * vars.u }}"]
    size: "{{ 2.8 * vars.u }}"
