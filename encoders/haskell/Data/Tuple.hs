{-# LANGUAGE NoImplicitPrelude #-}

-- Pairs.
module Data.Tuple (fst, snd, curry, uncurry, swap) where

-- | Gives the first part of a pair.
fst :: (a, b) -> a
fst (x, _) = x

-- | Gives the second part of a pair.
snd :: (a, b) -> b
snd (_, y) = y

curry :: ((a, b) -> c) -> a -> b -> c
curry f x y = f (x, y)

uncurry :: (a -> b -> c) -> (a, b) -> c
uncurry f pair = f (fst pair) (snd pair)

-- | Exchanges the parts of a pair.
swap :: (a, b) -> (b, a)
swap (x, y) = (y, x)
