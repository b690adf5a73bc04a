declare module '../platform/database' {
  interface Tables {
    sessions: {
      id: string;
      memberId: number;
      cookieHash: string;
      userAgent: string;
      createdAt: Date;
      lastSeenAt: Date;
    };
  }
}

export {};
