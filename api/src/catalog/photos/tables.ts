export {};

declare module '../../platform' {
  interface Tables {
    /** One row for each original in the file store. `photos` says where each is shown. */
    pictures: {
      key: string;
      /** When to delete it if no package shows it by then. Null while it is known to be in use. */
      discardAt: Date | null;
    };
  }
}
