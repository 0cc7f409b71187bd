const STYLES =
  'fill stroke stroke-width stroke-opacity stroke-dasharray font-size font-weight dominant-baseline';
const [SCALE, MARGIN, TITLE] = [2, 20, 36];

/** A chart as a PNG under its title. An image has no style sheet, so each part is given the styles that it has now. */
export async function asImage(chart: SVGSVGElement, title: string): Promise<Blob | null> {
  const { width, height } = chart.viewBox.baseVal;
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  chart.querySelectorAll('*').forEach((part, index) => {
    const style = getComputedStyle(part);
    for (const name of STYLES.split(' ')) copies[index]?.setAttribute(name, style.getPropertyValue(name));
  });
  copy.setAttribute('font-family', 'sans-serif');
  copy.setAttribute('viewBox', `${-MARGIN} 0 ${width + 2 * MARGIN} ${height}`);
  copy.setAttribute('width', String(width + 2 * MARGIN));
  copy.setAttribute('height', String(height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();

  const canvas = document.createElement('canvas');
  canvas.width = (width + 2 * MARGIN) * SCALE;
  canvas.height = (height + 2 * MARGIN + TITLE) * SCALE;
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const page = getComputedStyle(chart);
  pen.fillStyle = page.getPropertyValue('--surface');
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SCALE, SCALE);
  pen.fillStyle = page.color;
  pen.font = `700 20px ${page.fontFamily}`;
  pen.fillText(title, MARGIN, MARGIN + 16, width);
  pen.drawImage(image, 0, MARGIN + TITLE);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
