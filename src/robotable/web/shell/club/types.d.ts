// What a game adds to a club's page.

type ClubCard = import("preact").FunctionComponent<{ club: Wire.ClubView }>;

interface Manifest {
  /** A card for every club's page, with its words loaded. */
  loadClubCard?(): Promise<ClubCard>;
}
