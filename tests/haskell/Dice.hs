-- | Small seeded values for probes.
module Dice (Draw (..), Checked (..), roll, pick, between, Seed) where

type Seed = Int

-- | A number from zero to about a billion, and so the seed of whatever is drawn next.
mix :: Int -> Seed -> Seed
mix salt seed = (stirred * stirred `quot` 64 + stirred) `mod` 1000000007
  where
    stirred = (seed * 48271 + salt * 69621 + 12345) `mod` 2147483647

between :: Int -> Int -> Seed -> Int
between low high seed = low + mix 0 seed `mod` (high - low + 1)

pick :: [a] -> Seed -> a
pick choices seed = choices !! between 0 (length choices - 1) seed

roll :: Draw a => Seed -> a
roll = draw . mix 1

class Draw a where
  draw :: Seed -> a

instance Draw () where
  draw _ = ()

instance Draw Bool where
  draw seed = between 0 1 seed == 1

instance Draw Int where
  draw = between (-3) 9

instance Draw Integer where
  draw seed = toInteger (between (-20) 40 seed) * pick [1, 1, 1, 1, 1, 12345678901234567891] (mix 2 seed)

instance Draw Double where
  draw seed = fromIntegral (between (-40) 90 seed) / pick [1, 2, 4, 10, 7, 1000] (mix 2 seed)

instance Draw Char where
  draw = pick "aaabbbcAZ 19 ,\n\233"

instance Draw a => Draw [a] where
  draw seed = [draw (mix place seed) | place <- [1 .. between 0 6 seed]]

instance Draw a => Draw (Maybe a) where
  draw seed = if between 0 3 seed == 0 then Nothing else Just (roll seed)

instance (Draw a, Draw b) => Draw (Either a b) where
  draw seed = if draw seed then Left (roll seed) else Right (roll seed)

instance (Draw a, Draw b) => Draw (a, b) where
  draw seed = (draw (mix 1 seed), draw (mix 2 seed))

instance (Draw a, Draw b, Draw c) => Draw (a, b, c) where
  draw seed = (draw (mix 1 seed), draw (mix 2 seed), draw (mix 3 seed))

-- | A result to show, or a function whose arguments are drawn first.
class Checked f where
  check :: f -> Seed -> String

instance (Draw a, Checked f) => Checked (a -> f) where
  check f seed = check (f (roll seed)) (mix 7 seed)

instance Checked Bool where check x _ = show x
instance Checked Char where check x _ = show x
instance Checked Double where check x _ = show x
instance Checked Int where check x _ = show x
instance Checked Integer where check x _ = show x
instance Checked Ordering where check x _ = show x
instance Show a => Checked [a] where check x _ = show x
instance Show a => Checked (Maybe a) where check x _ = show x
instance (Show a, Show b) => Checked (Either a b) where check x _ = show x
instance (Show a, Show b) => Checked (a, b) where check x _ = show x
instance (Show a, Show b, Show c) => Checked (a, b, c) where check x _ = show x
instance (Show a, Show b, Show c, Show d) => Checked (a, b, c, d) where check x _ = show x
instance (Show a, Show b, Show c, Show d, Show e) => Checked (a, b, c, d, e) where check x _ = show x
