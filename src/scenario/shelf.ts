// The rules that come with swimlab. Their text is built in, and parsed only when one is named.
import thirdEdition from "../../scenarios/shelf/3e-style.yaml?raw";
import armourPenalty from "../../scenarios/shelf/armour-penalty.yaml?raw";
import coldWater from "../../scenarios/shelf/cold-water.yaml?raw";
import divingFriend from "../../scenarios/shelf/diving-friend.yaml?raw";
import fifthEdition from "../../scenarios/shelf/fifth-edition.yaml?raw";
import sheddingGear from "../../scenarios/shelf/shedding-gear.yaml?raw";
import swimmingSkill from "../../scenarios/shelf/swimming-skill.yaml?raw";
import type { Surroundings } from "./scenario.js";

export const SHELF: Surroundings["shelf"] = {
  "swimming-skill": swimmingSkill,
  "armour-penalty": armourPenalty,
  "cold-water": coldWater,
  "shedding-gear": sheddingGear,
  "diving-friend": divingFriend,
  "fifth-edition": fifthEdition,
  "3e-style": thirdEdition,
};
