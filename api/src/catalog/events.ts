export {};

declare module '../platform' {
  interface EventMap {
    /** The package is locked, and is about to have another lead host. */
    'package.handedOver': { packageId: number };
  }
}
