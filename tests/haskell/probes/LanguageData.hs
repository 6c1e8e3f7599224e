{-# LANGUAGE DeriveTraversable, GeneralizedNewtypeDeriving, NamedFieldPuns, OverloadedStrings #-}
{-# LANGUAGE RecordWildCards, StandaloneDeriving #-}

-- Data types, records and derived instances.
module LanguageData where

import Data.Ix
import Data.String (IsString (..))
import qualified Data.Text as Text
import Dice

data Colour = Red | Green | Blue | Black deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)

data Shape
  = Dot
  | Circle {radius :: Double, colour :: Colour}
  | Box {width, height :: Int, colour :: Colour}
  | Shape :+: Shape
  | Int `Times` Shape
  | (:*) Int (Maybe Int)
  deriving (Eq, Ord, Show)

infixr 5 :+:

data Tagged a = Tagged {tag :: String, weight :: Int, item :: a} deriving (Show)

data Tree a = Leaf | Node (Tree a) a Int [Maybe a] (Tree a) deriving (Show, Functor, Foldable, Traversable)

deriving instance Eq a => Eq (Tree a)

data Corner = Corner Bool Colour deriving (Show, Bounded)

newtype Metres = Metres {metres :: Int} deriving (Eq, Ord, Show, Num, Enum, Real, Integral)

newtype Attempt a = Attempt (Either String a) deriving (Show, Functor, Applicative, Monad)

newtype Label = Label String deriving (Eq, Show)

instance IsString Label where
  fromString = Label . reverse

instance Draw Colour where
  draw = pick [minBound ..]

instance Draw Shape where
  draw seed =
    pick
      [Dot, Circle (roll seed) (roll seed), Box 1 (roll seed) Red, Dot :+: roll seed :+: Dot, Times (-2) (roll seed), roll seed :* Just (-1)]
      seed

tree :: [a] -> Tree a
tree = foldr (\x rest -> Node Leaf x 0 [Nothing, Just x] rest) Leaf

shown :: Int -> String
shown = check (\shape n -> (Just (shape :: Shape), Tagged "t" n (Metres n), [minBound, maxBound :: Corner]))

compared :: Int -> String
compared = check (\a b -> (compare a (b :: Shape), [a == b, a /= a, a < b, a <= b, a > b, a >= b], max a b))

comparedWithNaN :: Int -> String
comparedWithNaN seed = show [(a < b, a <= b, a > b, a >= b, compare a b) | a <- both, b <- both]
  where
    both = [Tagless 1 (0 / 0), Tagless 1 (fromIntegral seed)]

data Tagless = Tagless Int Double deriving (Eq, Ord)

enumerations :: Int -> String
enumerations = check (\a b -> ([a ..], [a .. b], take 5 [a, b ..], fromEnum (a :: Colour), read (show b) `asTypeOf` a))

neighbours :: Int -> String
neighbours = check (\a n -> [succ a, pred a, toEnum (n `div` 2) :: Colour])

indices :: Int -> String
indices = check (\a b -> (range (a, b), inRange (a, b) Green, index (a, Black) b))

selectors :: Int -> String
selectors = check (\shape -> (colour shape, width shape))

updates :: Int -> String
updates = check (\shape n -> (shape {colour = Black}, (Tagged "t" 1 'c') {item = n :: Int, tag = "u"}))

fieldsByName :: Int -> String
fieldsByName = check area
  where
    area Box {width, height = h} = show (width * h)
    area Circle {..} = let width = round radius; height = 2 in show Box {..}
    area (:*) {} = show (width Box {width = 3})
    area _ = show (height Box {width = 3})

containers :: Int -> String
containers = check $ \xs ->
  let t = tree (xs :: [Int])
   in (fmap (* 2) t, (sum t, length t, foldMap show t), traverse (\x -> [x | x > -2]) t, t == tree [])

borrowedInstances :: Int -> String
borrowedInstances = check $ \n ->
  (Metres n * 2 `div` 3, [1 .. Metres n], do x <- pure n; Attempt (if x > 3 then Left "big" else Right x))

overloadedStrings :: Int -> String
overloadedStrings = check $ \text ->
  ("ab" :: Label, Text.append "é" (Text.pack text), kind (Text.pack (take 1 text)), "x" ++ text)
  where
    kind :: Text.Text -> Int
    kind "a" = 1
    kind "" = 2
    kind _ = 3
