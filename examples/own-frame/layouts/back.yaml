elements:
  ground: {type: image, box: bleed, src: art/frame.svg#wood}
  medal: {type: ellipse, center: [50%, 42%], w: 500px, fill: "#a9cde0", stroke: "#d9b25f", stroke_width: 16px}
  mill: {type: image, center: [50%, 42%], w: 340px, h: 340px, src: art/valley.svg#mill, crop: true, fit: contain}
  title: {type: text, center: [50%, 77%], w: 600px, text: "{{ game.title }}", font: title, weight: bold, size: 96px, color: "#f6ecd3", align: center, shadow: {color: "#2b1d12", x: 4px, y: 4px}}
