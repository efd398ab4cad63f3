// The examples. Links refer to them by id and to their rows by number, so neither an id nor a data
// file may change. docs/credits.md says where each file was exported from.
import type { FitOptions } from "../engine/model";

/** The options of `fit` that an example may set. */
interface ExampleOptions {
  method?: NonNullable<FitOptions["method"]>;
  weights?: string;
  time?: string;
  order?: number[];
  tau?: number;
  start?: Record<string, number>;
  coordinates?: string[];
  neighbors?: number;
}

export interface Example {
  id: string;
  title: string;
  about: string;
  credit: string;
  /** Models worth trying. The example opens on the first. */
  models: [label: string, formula: string, options?: ExampleOptions][];
  /** A column's meaning and unit, from the data's own documentation. */
  columns: Record<string, [meaning: string, unit?: string]>;
}

const neighbourhoods = { coordinates: ["east", "north"], neighbors: 4 };

export const examples: readonly Example[] = [
  {
    id: "mtcars",
    title: "Motor Trend cars",
    about: "Fuel economy and design of 32 cars of 1973 and 1974.",
    credit: "Motor Trend (1974), in Henderson and Velleman (1981)",
    models: [
      ["Line", "mpg ~ wt"],
      ["Curve", "mpg ~ wt + I(wt^2)"],
      ["Plane", "mpg ~ wt + hp"],
      ["Groups", "mpg ~ wt + factor(cyl)"],
    ],
    columns: {
      mpg: ["miles per US gallon", "mpg"],
      cyl: ["number of cylinders"],
      disp: ["engine displacement", "in³"],
      hp: ["gross horsepower", "hp"],
      drat: ["rear axle ratio"],
      wt: ["weight", "1,000 lb"],
      qsec: ["time for a quarter mile", "s"],
      vs: ["engine: 0 is V-shaped, 1 is straight"],
      am: ["transmission: 0 is automatic, 1 is manual"],
      gear: ["number of forward gears"],
      carb: ["number of carburettors"],
    },
  },
  {
    id: "galton",
    title: "Galton’s heights",
    about: "Heights of 928 grown children and their parents, grouped to the inch.",
    credit: "Galton (1886)",
    models: [
      ["Child on parent", "child ~ parent"],
      ["Parent on child", "parent ~ child"],
    ],
    columns: { parent: ["mid-parent height", "in"], child: ["child’s height", "in"] },
  },
  {
    id: "anscombe",
    title: "Anscombe’s quartet",
    about: "Four invented sets with the same line and R², and very different pictures.",
    credit: "Anscombe (1973)",
    models: [
      ["Set 1", "y1 ~ x1"],
      ["Set 2", "y2 ~ x2"],
      ["Set 3", "y3 ~ x3"],
      ["Set 4", "y4 ~ x4"],
    ],
    columns: {},
  },
  {
    id: "cars",
    title: "Stopping distances",
    about: "Speeds and stopping distances of 50 cars in the 1920s.",
    credit: "Ezekiel (1930)",
    models: [
      ["Line", "dist ~ speed"],
      ["Through the origin", "dist ~ 0 + speed"],
      ["Curve", "dist ~ speed + I(speed^2)"],
    ],
    columns: { speed: ["speed", "mph"], dist: ["stopping distance", "ft"] },
  },
  {
    id: "trees",
    title: "Black cherry trees",
    about: "Diameter, height and timber volume of 31 felled trees.",
    credit: "Ryan, Joiner and Ryan (1976)",
    models: [
      ["Plane", "volume ~ diameter + height"],
      ["Power law", "log(volume) ~ log(diameter) + log(height)"],
    ],
    columns: {
      diameter: ["diameter at 4 ft 6 in", "in"],
      height: ["height", "ft"],
      volume: ["volume of timber", "ft³"],
    },
  },
  {
    id: "penguins",
    title: "Palmer penguins",
    about: "Measurements of 344 penguins of three species in Antarctica.",
    credit: "Gorman, Williams and Fraser (2014); Horst, Hill and Gorman (2020)",
    models: [
      ["By species", "billDepth ~ billLength + species"],
      ["Species ignored", "billDepth ~ billLength"],
      ["Own slopes", "mass ~ flipperLength * species"],
      ["Which species?", "species ~ billLength", { method: "multinomial" }],
    ],
    columns: {
      billLength: ["bill length", "mm"],
      billDepth: ["bill depth", "mm"],
      flipperLength: ["flipper length", "mm"],
      mass: ["body mass", "g"],
    },
  },
  {
    id: "mammals",
    title: "Brains and bodies",
    about: "Average brain and body weights of 62 species of land mammal.",
    credit: "Allison and Cicchetti (1976), in Weisberg (1985)",
    models: [
      ["In logs", "log(brain) ~ log(body)"],
      ["As measured", "brain ~ body"],
    ],
    columns: { body: ["body weight", "kg"], brain: ["brain weight", "g"] },
  },
  {
    id: "plants",
    title: "Plant growth",
    about: "Dried weights of 30 plants under a control and two treatments.",
    credit: "Dobson (1983)",
    models: [["Group means", "weight ~ group"]],
    columns: { weight: ["dried weight"] },
  },
  {
    id: "teeth",
    title: "Vitamin C and teeth",
    about: "Growth of tooth cells in 60 guinea pigs, at three doses of two supplements.",
    credit: "Crampton (1947), in Bliss (1952)",
    models: [
      ["Two factors", "length ~ factor(dose) * supplement"],
      ["Log dose", "length ~ log(dose) + supplement"],
    ],
    columns: {
      length: ["length of odontoblasts"],
      supplement: ["OJ is orange juice, VC is ascorbic acid"],
      dose: ["dose of vitamin C", "mg/day"],
    },
  },
  {
    id: "ozone",
    title: "New York ozone",
    about: "Daily air quality from May to September 1973, with some values missing.",
    credit: "New York State Department of Conservation; US National Weather Service",
    models: [
      ["Three predictors", "ozone ~ temperature + wind + sunlight"],
      ["Log response", "log(ozone) ~ temperature + wind + sunlight"],
      ["Over the summer", "temperature ~ ns(date, df = 4)"],
    ],
    columns: {
      ozone: ["mean afternoon ozone", "ppb"],
      sunlight: ["morning solar radiation", "Ly"],
      wind: ["average wind speed", "mph"],
      temperature: ["maximum temperature", "°F"],
    },
  },
  {
    id: "huron",
    title: "Level of Lake Huron",
    about: "The lake’s level in each year from 1875 to 1972.",
    credit: "Brockwell and Davis (1991)",
    models: [
      ["Trend", "level ~ year"],
      ["AR(1) errors", "level ~ year", { method: "gls", time: "year" }],
      ["Forecast", "level ~ year", { method: "arima", order: [2, 0, 0], time: "year" }],
    ],
    columns: { level: ["level of the lake", "ft"] },
  },
  {
    id: "stars",
    title: "Stars of a cluster",
    about: "The 47 stars of CYG OB1. Four giants lie far from the main sequence.",
    credit: "C. Doom, in Rousseeuw and Leroy (1987)",
    models: [
      ["MM", "light ~ temperature", { method: "mm" }],
      ["Huber", "light ~ temperature", { method: "huber" }],
      ["Theil-Sen", "light ~ temperature", { method: "theilSen" }],
      ["Least squares", "light ~ temperature"],
    ],
    columns: {
      temperature: ["logarithm of the surface temperature"],
      light: ["logarithm of the light’s intensity"],
    },
  },
  {
    id: "engel",
    title: "Engel’s households",
    about: "Yearly income and spending on food of 235 Belgian working-class households.",
    credit: "Engel (1857), in Koenker and Bassett (1982)",
    models: [
      ["Quantile", "food ~ income", { method: "quantile" }],
      ["Least squares", "food ~ income"],
    ],
    columns: { income: ["yearly income", "francs"], food: ["yearly spending on food", "francs"] },
  },
  {
    id: "puromycin",
    title: "An enzyme’s speed",
    about: "The rate of a reaction at six concentrations, with and without puromycin.",
    credit: "Treloar (1974), in Bates and Watts (1988)",
    models: [
      ["Michaelis-Menten", "rate ~ top * concentration/(half + concentration)", { method: "nls" }],
      [
        "Two curves",
        'rate ~ (top + gain * (state == "treated")) * concentration/(half + concentration)',
        { method: "nls" },
      ],
      ["Power", "rate ~ a * concentration^b", { method: "nls" }],
    ],
    columns: {
      concentration: ["concentration of the substrate", "ppm"],
      rate: ["initial rate of the reaction", "counts/min²"],
      state: ["whether the enzyme was treated with puromycin"],
    },
  },
  {
    id: "helmet",
    title: "A crash helmet’s test",
    about: "The head’s acceleration in a simulated motorcycle accident.",
    credit: "Silverman (1985)",
    models: [
      ["Loess", "acceleration ~ time", { method: "loess" }],
      ["Kernel", "acceleration ~ time", { method: "kernel" }],
      ["Spline", "acceleration ~ s(time)", { method: "gam" }],
      ["Line", "acceleration ~ time"],
    ],
    columns: { time: ["time after impact", "ms"], acceleration: ["acceleration of the head", "g"] },
  },
  {
    id: "births",
    title: "Low birth weight",
    about:
      "Whether each of 189 babies born in Springfield, Massachusetts, in 1986 was under 2.5 kg.",
    credit: "Hosmer and Lemeshow (1989)",
    models: [
      ["Weight and smoking", "low ~ motherWeight + smoker", { method: "logistic" }],
      ["More factors", "low ~ motherWeight + smoker + race + hypertension", { method: "logistic" }],
      ["Surface", "low ~ motherWeight + age", { method: "logistic" }],
    ],
    columns: {
      low: ["1 if the birth weight was under 2.5 kg"],
      age: ["mother’s age", "yr"],
      motherWeight: ["mother’s weight at her last menstrual period", "lb"],
      smoker: ["smoked during pregnancy"],
      hypertension: ["history of hypertension"],
    },
  },
  {
    id: "menarche",
    title: "Age at menarche",
    about: "How many Warsaw girls in each of 25 age groups had reached menarche, in 1965.",
    credit: "Milicer and Szczotka (1966)",
    models: [
      ["Probit", "cbind(reached, girls - reached) ~ age", { method: "probit" }],
      ["Logistic", "cbind(reached, girls - reached) ~ age", { method: "logistic" }],
    ],
    columns: {
      age: ["average age of the group", "yr"],
      girls: ["girls in the group"],
      reached: ["those who had reached menarche"],
    },
  },
  {
    id: "ships",
    title: "Damage to ships",
    about: "Damage incidents and months of service of 34 groups of ships.",
    credit: "McCullagh and Nelder (1983)",
    models: [
      ["Rates", "incidents ~ type + built + period + offset(log(months))", { method: "poisson" }],
      ["Type only", "incidents ~ type + offset(log(months))", { method: "poisson" }],
    ],
    columns: {
      incidents: ["damage incidents"],
      built: ["years of construction"],
      period: ["years of operation"],
      months: ["aggregate months of service"],
    },
  },
  {
    id: "hair",
    title: "Hair and eye colour",
    about: "592 statistics students, counted by hair colour, eye colour and sex.",
    credit: "Snee (1974); Friendly (1992)",
    models: [
      ["Independence", "count ~ hair + eye + sex", { method: "poisson" }],
      ["Hair with eye", "count ~ hair * eye + sex", { method: "poisson" }],
      ["All pairs", "count ~ (hair + eye + sex)^2", { method: "poisson" }],
    ],
    columns: { count: ["number of students"] },
  },
  {
    id: "columbus",
    title: "Crime in Columbus",
    about: "Crime, income and house values in 49 neighbourhoods of Columbus, Ohio, in 1980.",
    credit: "Anselin (1988)",
    models: [
      ["Least squares", "crime ~ income + house_value", neighbourhoods],
      ["Spatial lag", "crime ~ income + house_value", { ...neighbourhoods, method: "spatialLag" }],
      [
        "Spatial error",
        "crime ~ income + house_value",
        { ...neighbourhoods, method: "spatialError" },
      ],
    ],
    columns: {
      crime: ["burglaries and vehicle thefts per 1,000 households"],
      income: ["household income", "1,000 dollars"],
      house_value: ["housing value", "1,000 dollars"],
      east: ["position, in the map’s own units"],
      north: ["position, in the map’s own units"],
    },
  },
];

export const findExample = (id: string): Example | undefined =>
  examples.find((example) => example.id === id);
