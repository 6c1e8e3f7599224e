{-# LANGUAGE BangPatterns, LambdaCase, MultiWayIf, TupleSections, ViewPatterns #-}

-- Equations, patterns, guards and the sugar of expressions.
module LanguagePatterns where

import Data.Char (isDigit, toUpper)
import Dice

infixr 5 +++
infixl 6 <->

(+++) :: [a] -> [a] -> [a]
[] +++ ys = ys
(x : xs) +++ ys = x : xs +++ ys

(<->) :: Int -> Int -> Int
a <-> b = a - 2 * b

equations :: Int -> String
equations = check describe
  where
    describe :: [Int] -> Maybe Int -> String
    describe [] Nothing = "nothing"
    describe [x] (Just y) | x == y = "same"
    describe [_, 0] _ = "zero"
    describe (-1 : _) _ = "negative"
    describe whole@(x : rest@(y : _)) _
      | x > y, even x = show whole
      | Just z <- lookup x (zip rest whole), let w = z * 2, w > 0 = show w
    describe _ other = show other

guardsFallThrough :: Int -> String
guardsFallThrough = check (\n -> [size n, size (n * 3)])
  where
    size :: Int -> Int
    size n
      | n < low = 0
      | n > high = 2
      where
        low = 0
        high = low + 5
    size 3 = 33
    size _ = 1

noEquationFits :: Int -> String
noEquationFits = check (\xs -> let first (x : _) | x > 0 = x in first xs :: Int)

literalPatterns :: Int -> String
literalPatterns = check (\c n x -> (word (take 2 c), number n, real x))
  where
    word "aa" = 1 :: Int
    word "" = 2
    word ('b' : _) = 3
    word _ = 4
    number :: Integer -> Char
    number 0 = 'z'
    number (-3) = 'm'
    number _ = 'o'
    real :: Double -> Bool
    real 0.5 = True
    real 2 = True
    real _ = False

caseAsOperand :: Int -> String
caseAsOperand = check $ \m n ->
  1 + (case m of Just k | k > n -> k; Just 0 -> 100; _ -> n) * (if n > 2 then 2 else 3 :: Int)

lazyPatterns :: Int -> String
lazyPatterns = check (\xs -> (ignore undefined, halves (xs :: [Int]), second (take 1 xs)))
  where
    ignore ~(_, _) = 'k'
    halves = foldr (\x ~(left, right) -> (x : right, left)) ([], [])
    second ~(x : _) = if False then x else 0

patternBindings :: Int -> String
patternBindings = check $ \xs ->
  let (small, large) = span (< 4) xs
      first : _ = large ++ [0 :: Int]
      Just unused = Nothing :: Maybe Int
      (evens, odds) = (0 : map (+ 1) odds, map (+ 1) evens)
      (p, q)
        | null xs = (1, 2)
        | otherwise = (3, 4 :: Int)
   in (small, first, take 3 odds :: [Int], p + q, const 'c' unused)

bangs :: Int -> String
bangs = check (\n -> let keep !_ = n in keep (10 `div` n) :: Int)

strictBindings :: Int -> String
strictBindings = check $ \n xs ->
  let !quotient = 10 `div` n :: Int
      !(_ : _) = xs :: [Int]
   in n

views :: Int -> String
views = check shout
  where
    shout (span isDigit -> (digits@(_ : _), _)) = digits
    shout (reverse -> c : _) = [toUpper c]
    shout _ = "?"

sections :: Int -> String
sections = check $ \n xs ->
  (map (`div` 2) xs, map (20 -) xs, map (subtract n) xs, map (,n,) xs <*> "a", (- n) `mod` 3 :: Int)

fixities :: Int -> String
fixities = check $ \a b xs ->
  (a <-> b <-> 1, xs +++ a : xs, a %% b %% 2 + 1, - a ^ 2, - a `mod` 4)
  where
    infixr 7 %%
    x %% y = x * 10 - y

lambdaCases :: Int -> String
lambdaCases = check (map (\case Left n | n > (2 :: Int) -> 'b'; Left _ -> 's'; Right c -> c))

multiWayIfs :: Int -> String
multiWayIfs = check (\n -> if | n < 0 -> "negative" | even (n :: Int) -> "even" | n < 8 -> "odd")

comprehensions :: Int -> String
comprehensions = check $ \xs ms ->
  [(x, y, z) | x <- xs, odd x, Just y <- ms, let z = x * y :: Int, z /= 3, _ <- "ab"]

ranges :: Int -> String
ranges = check $ \a b ->
  ([a .. b :: Int], take 4 [a, b ..], take 5 [a, b .. 9], ['a', 'c' .. 'i'], [1.0, 1.5 .. 3.2 :: Double])

shadowing :: Int -> String
shadowing = check $ \x ->
  let f y = x + y
   in let x = 100
          map = 3 :: Int
       in (\f' x -> f' x + map) f (x + 1)

doBlocks :: Int -> String
doBlocks = check $ \xs m ->
  ( do x <- xs; Just y <- [m, Just 1]; let { z = x + y :: Int }; [z, z]
  , do (x : _) <- Just xs; y <- m; Just (); return (x - y)
  , do (a, b) <- Right (1, 2); if null xs then Left "empty" else pure (a + b :: Int)
  , (do a <- length; b <- sum; pure (a + b)) xs
  )

largeLiterals :: Int -> String
largeLiterals seed =
  show (9223372036854775808 + seed, 12345678901234567890123 + toInteger seed, 1e-3 :: Float)
    ++ show (0x1F, 2.5e2 :: Rational, 0.1 :: Rational, 123456789012 :: Double, "\1234\&5\SOH\DEL")
