import { type Kind, kind, type ValueOf } from "../values/kinds.js";

export const PACES = ["steady", "fast", "sprint", "burst", "tread"] as const;
export type Pace = (typeof PACES)[number];

export interface Field<K extends Kind = Kind> {
  readonly kind: K;
  /** As a scenario would write it. */
  readonly default: string;
  readonly meaning: string;
}

const field = <K extends Kind>(of: K, value: string, meaning: string): Field<K> => ({
  kind: of,
  default: value,
  meaning,
});

export const ABILITY = kind.whole(1, 25);
export const ABILITY_NAMES = { str: "Strength", con: "Constitution", wis: "Wisdom" } as const;

export const SWIMMER_FIELDS = {
  str: field(ABILITY, "3d6", ABILITY_NAMES.str),
  con: field(ABILITY, "3d6", ABILITY_NAMES.con),
  wis: field(ABILITY, "3d6", ABILITY_NAMES.wis),
  move: field(kind.whole(1, 60), "12", "Movement rate on land, without gear"),
  trained: field(kind.flag, "true", "Knows how to swim"),
  encumbrance: field(
    kind.share({ names: { none: 0, light: 1 / 3, moderate: 1 / 2, heavy: 2 / 3, severe: 1 } }),
    "none",
    "Share of movement lost to gear",
  ),
  metalArmour: field(kind.flag, "false", "Wears metal armour"),
  greased: field(kind.flag, "false", "Is naked and greased"),
  fins: field(kind.flag, "false", "Has fins, flippers or webbed fingers"),
  gills: field(kind.flag, "false", "Breathes water"),
};

export const WIND = kind.whole(0, 12, { names: { calm: 0, choppy: 3, rough: 5, storm: 8 } });

export const SEA_FIELDS = {
  wind: field(WIND, "calm", "Beaufort force"),
  current: field(kind.speed(), "0", "Speed of the water: positive carries towards the shore"),
  depth: field(kind.choice("shallow", "deep"), "deep", "Whether the bottom is within reach"),
};

export type ValuesOf<Fields extends Record<string, Field>> = {
  readonly [Name in keyof Fields]: ValueOf<Fields[Name]["kind"]>;
};

export type Swimmer = ValuesOf<typeof SWIMMER_FIELDS>;

/** `current` is in yards a second. */
export type Sea = ValuesOf<typeof SEA_FIELDS>;
