/** A picture's original and every size made from it share one folder. */
export function pictureFolder(key: string): string {
  return `photos/${key}/`;
}

/** Never served: browsers get only what is rendered from it. */
export function originalFile(key: string): string {
  return `${pictureFolder(key)}original`;
}
