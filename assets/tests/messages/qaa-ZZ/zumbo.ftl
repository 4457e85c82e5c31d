### The made-up language of one region, which does not even name itself.

launch-comment = Zam
