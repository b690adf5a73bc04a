export function report(measure, figure, baseline, target, isMet) {
  const cells = [measure.padEnd(26), figure.padEnd(36), baseline.padEnd(26), target.padEnd(16)];
  console.log(`${cells.join('')}${isMet ? 'met' : 'MISSED'}`);
}
