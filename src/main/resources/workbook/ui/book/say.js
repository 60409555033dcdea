const say = (name, ...values) => SENTENCES[name].replace(/%(?:(\d)\$)?s/g, (hole, number) => values[(number ?? 1) - 1]);
