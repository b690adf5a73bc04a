export const participationPath = (personId: number): string => `/subsidy/claims/${personId}`;

export const teamPath = (bookingId: number): string => `/subsidy/bookings/${bookingId}`;
